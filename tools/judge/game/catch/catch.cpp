// Version 2 of Catch2 is one large header, whose body is compiled here, once.
#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#endif

#include "catch.hpp"

inline namespace paddleball_checks {

int run_catch(int argc, const char* const* argv) {
    static Catch::Session session; // A program may only ever have one.
    session.useConfigData({});
    return session.run(argc, argv);
}

} // namespace paddleball_checks
