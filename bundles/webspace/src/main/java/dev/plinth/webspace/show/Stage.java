package dev.plinth.webspace.show;

import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.source.Sources;

/** What the parts of one open world share. */
record Stage(
        SceneWorld world,
        LiveWorld live,
        Store store,
        Chores chores,
        Sources sources,
        Signs signs,
        Services services,
        Settings settings) {}
