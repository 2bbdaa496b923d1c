package dev.plinth.component.textshape;

import static java.util.Objects.requireNonNull;

import decentraland.sdk.components.TextShape.PBTextShape;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Panel;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.text.Typesetter;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One scene's texts. */
final class Signs implements ComponentObserver<PBTextShape> {
    /** Laid out, a character takes a few hundred bytes. */
    private static final int MAX_CHARACTERS = 250_000;

    private final SceneWorld world;
    private final Services services;
    private final Map<Integer, Sign> signs = new HashMap<>();

    /** The entities that were drawn while no typesetter was installed. */
    private final Set<Integer> blank = new HashSet<>();

    private final Set<String> warnings = new HashSet<>();
    private int characters;

    private record Sign(Panel panel, PBTextShape shape) {}

    Signs(SceneWorld world, Services services) {
        this.world = world;
        this.services = services;
    }

    @Override
    public void changed(int entity, PBTextShape shape) {
        Sign before = signs.get(entity);
        if (before != null && before.shape().equals(shape)) {
            return;
        }
        int total = characters + length(shape) - (before == null ? 0 : length(before.shape()));
        if (total > MAX_CHARACTERS) {
            warn(
                    "Some texts are left out: the scene is past the limit of "
                            + MAX_CHARACTERS
                            + " characters");
            removed(entity);
            return;
        }
        if (shape.getText().length() > Typesetter.MAX_LENGTH) {
            warn("A text is cut at the limit of " + Typesetter.MAX_LENGTH + " characters");
        }
        characters = total;
        // The same panel, so that the old text stays up if a busy renderer puts the new one off.
        Panel panel = before == null ? new Panel() : before.panel();
        signs.put(entity, new Sign(panel, shape));
        panel.change(() -> quads(entity, shape));
        if (before == null) {
            world.drawables().setDecoration(entity, panel);
        }
    }

    @Override
    public void removed(int entity) {
        Sign sign = signs.remove(entity);
        if (sign != null) {
            characters -= length(sign.shape());
            world.drawables().clearDecoration(entity);
        }
        blank.remove(entity);
    }

    void retry() {
        if (!blank.isEmpty() && services.find(Typesetter.class).isPresent()) {
            for (int entity : blank) {
                Sign sign = requireNonNull(signs.get(entity));
                sign.panel().change(() -> quads(entity, sign.shape()));
            }
            blank.clear();
        }
    }

    private List<Quad> quads(int entity, PBTextShape shape) {
        Optional<Typesetter> typesetter = services.find(Typesetter.class);
        if (typesetter.isEmpty()) {
            blank.add(entity);
            return List.of();
        }
        try {
            return Lettering.quads(shape, typesetter.get());
        } catch (RuntimeException | LinkageError fault) {
            // This runs inside the renderer, which would take the fault for its own.
            warn(
                    "Some texts are left out: the typesetter failed with "
                            + fault.getClass().getName());
            return List.of();
        }
    }

    private void warn(String message) {
        if (warnings.add(message)) {
            world.scene().warn(message);
        }
    }

    private static int length(PBTextShape shape) {
        return Math.min(shape.getText().length(), Typesetter.MAX_LENGTH);
    }
}
