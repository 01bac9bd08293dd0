#pragma once

void bench_tour(void);
