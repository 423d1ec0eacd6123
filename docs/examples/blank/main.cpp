#include "game.hpp"

#include <paddleball/app.hpp>

int main(int argc, char** argv) {
    return pb::run<Game>(argc, argv);
}
