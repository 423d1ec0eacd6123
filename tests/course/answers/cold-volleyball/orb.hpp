#pragma once
#include "court.hpp"
#include <variant>
#include <vector>
constexpr double G = 900, TICK = 1.0 / 120;
struct Body {
    pb::Vec2 end, v;
};
struct Scenery {};
struct Orb {
    pb::Vec2 p, v;
    bool lying() const {
        return std::abs(p.y - 544) <= 0.01 && std::abs(v.y) <= 0.01;
    }
    double step(const std::vector<Body>& bodies) {
        if (lying())
            v.x -= std::clamp(v.x, -300 * TICK, 300 * TICK);
        v *= std::exp(-0.2 * TICK);
        double loudest = 0, left = TICK;
        pb::Vec2 acc{0, G};
        for (int n = 0; n < 16; ++n) {
            const pb::Vec2 chord = v + acc * (left / 2);
            auto h = first_hit(p, chord, left);
            std::variant<Scenery, Body> what;
            for (const Body& b : bodies) {
                auto k = sweep_circle(p - (b.end - b.v * left), 56, chord - b.v,
                                      left);
                if (is_before(k, h) && p.y + chord.y * k->time <= 520) {
                    h = k;
                    what = b;
                }
            }
            const double t = h ? h->time : left;
            p += chord * t;
            v += acc * t;
            left -= t;
            if (!h)
                break;
            if (auto* b = std::get_if<Body>(&what)) {
                const double closing = -dot(v - b->v, h->normal);
                v += h->normal * (closing + 540);
                if (v.length() > 1000)
                    v *= 1000 / v.length();
                loudest = std::max(loudest, closing);
                continue;
            }
            const double in = -dot(v, h->normal);
            if (in < 40) {
                v += h->normal * in;
                acc -= h->normal * dot(acc, h->normal);
                continue;
            }
            v += h->normal * (in * 1.6);
            loudest = std::max(loudest, in);
        }
        return loudest;
    }
};
