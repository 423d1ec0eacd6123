#pragma once
#include "athlete.hpp"
inline double forecast(Orb o) {
    for (int n = 0; n < 600 && !(o.p.y >= 420 && o.v.y >= 0); ++n)
        o.step({});
    return o.p.x;
}
struct Brain {
    pb::Random dice;
    long ticks = 0;
    double goal = 600;
    void drive(Athlete& a, const Orb& o) {
        if (ticks++ % 60 == 0) {
            const double x = forecast(o);
            goal = x > 400 ? x + dice.between(10, 45) : 600;
        }
        a.step(a.toward(goal), o.v.y > 0 && (o.p - a.at()).length() < 130);
    }
};
