package dev.plinth.overlays;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.text.Typesetter;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Draws the overlays that {@code --overlay} and the function keys have switched on. */
@Component
public final class Overlays implements SpaceSystem, LaunchOptions {
    private static final String SETTING = "overlays.show";

    /** The overlays that a key has switched from what the setting says. */
    private static final StateKey<BitSet> FLIPPED = new StateKey<>("overlays.flipped", BitSet::new);

    private final Settings settings;
    private final Services services;
    private final FrameTimes times = new FrameTimes();
    private final Outlines outlines = new Outlines();
    private @Nullable Set<Overlay> chosen;
    private Set<Input.Button> held = Set.of();

    private enum Overlay {
        FRAMES(Input.Button.F1, 0),
        COLLIDERS(Input.Button.F2, 1),
        BOUNDS(Input.Button.F3, 2);

        final Input.Button key;
        final int bit;

        Overlay(Input.Button key, int bit) {
            this.key = key;
            this.bit = bit;
        }
    }

    @Activate
    public Overlays(@Reference Settings settings, @Reference Services services) {
        this.settings = settings;
        this.services = services;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--overlay",
                        "NAMES",
                        SETTING,
                        "Draws over the picture any of frames, colliders and bounds, separated by commas."));
    }

    @Override
    public void check(String command) {
        if (List.of("run", "test").contains(command)) {
            var _ = read();
        }
    }

    @Override
    public void update(Space space, Frame frame) {
        if (chosen == null) {
            chosen = read();
        }
        times.record(System.nanoTime(), space.lastFrame());
        BitSet flipped = space.kept(FLIPPED);
        for (Overlay overlay : Overlay.values()) {
            if (frame.input().held().contains(overlay.key) && !held.contains(overlay.key)) {
                flipped.flip(overlay.bit);
            }
            if (chosen.contains(overlay) != flipped.get(overlay.bit)) {
                switch (overlay) {
                    case FRAMES ->
                            space.viewport().draw(times.sheet(services.find(Typesetter.class)));
                    case COLLIDERS -> outlines.drawColliders(space);
                    case BOUNDS -> outlines.drawBounds(space);
                }
            }
        }
        held = frame.input().held();
    }

    private Set<Overlay> read() {
        Set<Overlay> overlays = EnumSet.noneOf(Overlay.class);
        for (String name : settings.text(SETTING).orElse("").split("[,\\s]+", -1)) {
            if (!name.isEmpty()) {
                overlays.add(
                        Stream.of(Overlay.values())
                                .filter(overlay -> overlay.name().equalsIgnoreCase(name))
                                .findAny()
                                .orElseThrow(
                                        () ->
                                                new SettingsException(
                                                        "The setting "
                                                                + SETTING
                                                                + " (--overlay) takes frames, colliders and bounds, not \""
                                                                + name
                                                                + "\"")));
            }
        }
        return overlays;
    }
}
