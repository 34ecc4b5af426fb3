#pragma once

// Declares the `getTraceFormat()` overload of every game.

#include "app/pong/trace_format.h"
#include "app/shooter/trace_format.h"
