#pragma once

// Declares the `getReplayCodec()` overload of every game.

#include "app/pong/replay_codec.h"
#include "app/shooter/replay_codec.h"
