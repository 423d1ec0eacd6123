/// @file
/// The flags as a table, for a program that adds its own.
#pragma once

#include <paddleball/app/options.hpp>

#include <functional>

namespace paddleball {

/// @addtogroup app
/// @{

/// One flag: how `--help` lists it, and what to do with its value.
struct Flag {
    std::string name;  ///< Such as "--fps".
    std::string value; ///< Such as "F"; empty if it takes no value.
    std::string help;  ///< Its line in `--help`.
    std::string needs; ///< Ends the error "--fps needs ...".

    /// Stores the value, or returns false if it is a bad one. It is called
    /// once for each use of the flag, in order.
    std::function<bool(std::string_view)> read;
};

/// The flags that every lesson takes. They write to `options`, which must
/// outlive them. Neither this nor Flag::read throws or needs CLI11.
std::vector<Flag> shared_flags(Options& options, Features features = {});

/// Reads `words` with a table of `flags` that fills in `options`. For `--help`,
/// which starts with `about`, and for `--version` it sets Options::reply.
///
/// ```cpp
/// Options options;
/// std::vector<Flag> flags = shared_flags(options);
/// flags.push_back({"--scene", "FILE", "Load this scene", "a file",
///                  [&](std::string_view v) { scene = v; return true; }});
/// parse_flags(words, flags, options, "The physics lab.");
/// ```
/// @throws UsageError
void parse_flags(const std::vector<std::string>& words,
                 const std::vector<Flag>& flags, Options& options,
                 const std::string& about);

/// The finite decimal number that is the whole of `text`, if it is one.
std::optional<double> read_number(std::string_view text);

/// The whole number, 0 or more, that is the whole of `text`, if it is one.
std::optional<int> read_count(std::string_view text);

/// @}

} // namespace paddleball
