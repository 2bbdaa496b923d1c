package dev.plinth.kernel.script;

import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.inspect.Probes;
import dev.plinth.kernel.settings.Limits;
import java.util.concurrent.ScheduledExecutorService;

/** What every script of a session shares. */
public record ScriptSurroundings(
        FrameQueue queue,
        EngineClock clock,
        ExtensionRegistry registry,
        Limits limits,
        ScheduledExecutorService watchdog,
        Probes probes) {}
