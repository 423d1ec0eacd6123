"""A small game, and the mistakes that beginners make in one."""

GAME = {
    "ball.hpp": """#pragma once

#include <paddleball/core.hpp>

struct Ball {
    pb::Vec2 position;
    pb::Vec2 velocity;
};

inline void slow(Ball& ball, double share) {
    ball.velocity = ball.velocity * share;
}
""",
    "game.hpp": """#pragma once

#include "ball.hpp"

struct Game {
    Ball ball;
    pb::Box paddle;
    double timer = 0;

    void update(double dt);
    void serve();
    void draw(pb::Canvas& canvas) const;
};
""",
    "game.cpp": """#include "game.hpp"

void Game::serve() {
    // serving
}

void Game::update(double dt) {
    ball.position += ball.velocity * dt;
    if (ball.position.x < paddle.left()) {
        slow(ball, 0.5);
        serve();
    }
    // more
}

void Game::draw(pb::Canvas& canvas) const {
    canvas.ball(ball.position, ball.velocity, 8);
    // drawing
}
""",
    "main.cpp": """#include "game.hpp"

int main() {
    Game().update(1);
}
"""}

CORE = "#include <paddleball/core.hpp>"

# What was right, what was written instead, and words of its cause.
WONT_COMPILE = [
    ("* dt;", "* dt", "a ; is missing"),
    ("0.5);", "0.5)", "a ; is missing"),
    ("timer = 0;", "timer = 0", "a ; is missing"),
    ("// more", "double a = 1\n    double b = a;", "a ; is missing"),
    ("velocity;\n};", "velocity;\n}", "ends this struct needs a ;"),
    ("void Game::serve", "struct A { A(); }\nA::A() {}\nvoid Game::serve",
     "ends this struct needs a ;"),
    ("    }\n    // more", "", "game.cpp has more { than }"),
    ("share;\n}", "share;", "ball.hpp has more { than }"),
    ("left()) {", "left())", "game.cpp has more } than {"),
    ("left()) {", "left() {", "never closed"),
    ("0.5);", "0.5;", "never closed"),
    ("0.5);", "0.5));", "no ( opened"),
    ("// more", "if timer > 0 { timer = 0; }", "condition of if"),
    ("// more", "for (int i = 0, i < 3, ++i) {}", "parted by ;"),
    ("// more", "if (dt > 0); { serve(); }\n    else {}", "lost its if"),
    ("// drawing", "canvas.banner(“You win”);", "quotes are curly"),
    ("// drawing", 'canvas.banner("You win);', "no closing"),
    ("// more", "timer = timer – dt;", "looks like a minus"),
    ("void Game::serve", "+void Game::serve", "diff's mark"),
    ("void Game::update", "void update", "ball is a member of Game"),
    ("void Game::draw", "void draw", "as in Game::draw"),
    ("canvas) const {", "canvas) {", "needs const there"),
    ("    void serve();\n", "", "does not declare serve"),
    ("update(double dt) {", "update(float dt) {", "does not declare update"),
    ("// drawing", "timer = 1;", "is const here"),
    ("// drawing", "slow(ball, 0.5);", "is const here"),
    ("// drawing", "serve();", "is const here"),
    ("// drawing", "ball.position += ball.velocity;", "is const here"),
    ("// more", "timr -= dt;", "nothing called timr"),
    ("// more", "{ int n = 1; }\n    timer = n;", "nothing called n"),
    ("// serving", "timer -= dt;", "no parameter called dt"),
    ("position.x", "postion.x", "no member called postion"),
    ("// more", "timer = pb::court_hieght;", "has no court_hieght"),
    ("// more", "ball.position = pb::court_centre;", "center and color"),
    ("// more", "Vec2 way;", "write pb::Vec2"),
    ("// more", "timer = clamp(timer, 0.0, 1.0);", "write std::clamp"),
    ("// more", "std::sort(&timer, &dt);", "#include <algorithm>"),
    ("// more", "std::cout << dt;", "#include <iostream>"),
    ("// more", "std::map<int, int> seen;", "#include <map>"),
    (CORE, "", "without #include <paddleball/core.hpp>"),
    ('"ball.hpp"', '"bal.hpp"', "no bal.hpp to include"),
    ("    // more\n}", "    turn();\n}\nvoid turn() {}", "not met it yet"),
    ("paddle.left()", "paddle.left", "named here and not called"),
    ("serve();\n    }", "serve;\n    }", "named here and not called"),
    ("// more", "double x = paddle.top;", "named here and not called"),
    ("position.x <", "position.x() <", "not a function"),
    ("// more", "timer = 2(timer + dt);", "write the *"),
    ("// more", "timer = std::max(timer, 0);", "write 0.0"),
    ("// more", "timer = timer % 2;", "std::fmod"),
    ("// more", "double speed = ball.velocity;", "where one is needed"),
    ("position.x <", "position <", "compared with one"),
    ("// more", "ball.position += 5;", "added to one number"),
    ("* dt", "* ball.position", "not by another Vec2"),
    ("// more", "if (paddle.left() = 0) {}", "write =="),
    ("ball, 0.5)", "ball)", "too few arguments"),
    ("ball, 0.5)", "ball, 0.5, dt)", "or too many"),
    ("ball.position +=", "ball->position +=", "use a dot"),
    ("// more", "std::optional<Ball> b;\n    slow(ball, b.position.x);",
     "with ->"),
    ("// more", "int n = 0;\n    int n = 1;", "n is already declared"),
    ("// serving", "return true;", "declared void"),
    ("// more", "}\nstruct Ball {\n};\nvoid f() {", "Ball is defined twice"),
    # No rule knows these, and none may guess.
    ("// more", "break;", ""),
    ("// more", "static_assert(sizeof(Ball) == 1);", ""),
    ("// more", 'timer = "soon";', ""),
    ("// more", "Ball& other;", ""),
]

WONT_LINK = [
    ("void Game::serve", "void serve", "Game:: is missing before serve"),
    ("void Game::serve", "void other", "Game::serve is declared and called"),
    ("inline void", "void", "write inline"),
    ("inline void", "double speed = 1;\ninline void", "make it constexpr"),
    ('hpp"\n\nint', 'cpp"\n\nint', "game.cpp is included"),
    ("int main", "int start", "no main function"),
    ("void Game::serve", "int main() {}\nvoid Game::serve", "two files have"),
]
