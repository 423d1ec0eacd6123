/// @file
/// The flags that only some games take.
#pragma once

namespace paddleball {

/// What a game can do beyond the basics, so that other games can refuse the
/// flag instead of ignoring it: `pb::run<Game>(argc, argv, {.levels = true})`.
/// @ingroup app
struct Features {
    bool levels = false; ///< It reads Setup::level_file, so `--level` works.
};

} // namespace paddleball
