#pragma once

#include <kioskade/rational.h>
