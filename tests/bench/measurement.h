#pragma once

#include <QElapsedTimer>

#include <cstdio>
#include <sys/resource.h>

inline void printMeasurement(const char* label, double value, const char* unit)
{
    std::printf("  %-62s %9.2f %s\n", label, value, unit);
    std::fflush(stdout);
}

template <class Callable>
double measureElapsedMilliseconds(Callable callable)
{
    QElapsedTimer timer;
    timer.start();
    callable();
    return double(timer.nsecsElapsed()) / 1e6;
}

inline double getPeakMemoryMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}
