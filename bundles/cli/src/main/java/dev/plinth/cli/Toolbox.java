package dev.plinth.cli;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;

/** What the commands that run scenes work with. */
record Toolbox(
        Engine engine,
        Settings settings,
        Services services,
        Terminal terminal,
        Interrupt interrupt,
        Installation installation) {}
