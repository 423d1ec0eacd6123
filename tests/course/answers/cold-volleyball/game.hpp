#pragma once
#include "beach.hpp"
#include "brain.hpp"
struct Game {
    using A = pb::Action;
    Orb orb;
    Athlete me{200}, cpu{600};
    Brain brain;
    double owed = 0;
    bool live, duo = false;
    int pts[2]{}, scorer = 0, wait = -1;
    explicit Game(const pb::Setup& s)
        : orb{s.ball_position, s.ball_velocity}, brain{pb::Random(s.seed)},
          live(s.staged) {
        if (!live)
            drop();
    }
    void drop() {
        orb = {{scorer ? 600.0 : 200.0, 200}, {}};
        wait = -1;
    }
    pb::Sounds update(const pb::Input& in, double dt) {
        pb::Sounds out;
        if (!live) {
            if (in.pressed(A::right_down))
                duo = true;
            if (in.pressed(A::right_up))
                duo = false;
            if (in.pressed(A::serve)) {
                live = true;
                pts[0] = pts[1] = scorer = 0;
                owed = 0;
                drop();
            }
            return out;
        }
        for (owed += dt; live && owed >= TICK - 1e-9; owed -= TICK)
            tick(in, out);
        return out;
    }
    void tick(const pb::Input& in, pb::Sounds& out) {
        if (duo) {
            me.step(in.axis(A::left_left, A::left_right), in.held(A::left_up));
            cpu.step(in.axis(A::right_left, A::right_right),
                     in.held(A::right_up));
        } else {
            me.step(in.pointer() ? me.toward(in.pointer()->x)
                                 : in.axis(A::left, A::right),
                    in.held(A::serve) || in.held(A::left_up) ||
                        in.held(A::right_up));
            brain.drive(cpu, orb);
        }
        if (double k = orb.step({me.body(), cpu.body()}); k > 0)
            out.push_back(thud(k));
        if (wait < 0) {
            if (orb.p.y > 520) {
                scorer = orb.p.x < 400;
                ++pts[scorer];
                wait = 180;
                out.push_back(whistle);
            }
        } else if (--wait == 0) {
            if (pts[scorer] >= 7)
                live = false;
            else
                drop();
        }
    }
    void draw(pb::Canvas& c) const {
        draw_beach(c);
        draw_player(c, me.at(), pb::palette::blue, orb.p);
        draw_player(c, cpu.at(), pb::palette::orange, orb.p);
        draw_ball(c, orb.p, orb.v);
        c.score(pts[0], pts[1]);
        if (live)
            return;
        c.banner(pts[0] >= 7   ? "Blue wins"
                 : pts[1] >= 7 ? "Orange wins"
                               : "Volleyball",
                 "Space");
        c.menu_item("Solo", !duo);
        c.menu_item("Duo", duo);
    }
};
