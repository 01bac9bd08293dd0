#pragma once

#include <kioskade/base/rational.h>
