// The report's page: the files of page/, Chart.js and the run's data, in one HTML file.
#ifndef CORTADO_SIM_PAGE_H
#define CORTADO_SIM_PAGE_H

#include <cJSON.h>
#include <stdio.h>

// Frees `run`.
void write_page(FILE *file, cJSON *run);

#endif
