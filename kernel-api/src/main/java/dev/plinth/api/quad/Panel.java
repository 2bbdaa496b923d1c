package dev.plinth.api.quad;

import dev.plinth.api.render.Texture;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Unlit quads in an entity's XY plane, in metres, which read properly from its -Z side. Their Y is
 * down, and so the entity's -Y. Frame thread only.
 */
public final class Panel implements Decoration {
    private List<Quad> quads = List.of();
    private @Nullable Supplier<List<Quad>> pending;

    /** Has the next {@link #refresh} ask for other quads. The supplier must not throw. */
    public void change(Supplier<List<Quad>> content) {
        pending = content;
    }

    /** Whether a change is waiting. */
    public boolean stale() {
        return pending != null;
    }

    /** Carries out the change that is waiting, if any. A busy renderer may put this off. */
    @Override
    public void refresh() {
        Supplier<List<Quad>> content = pending;
        if (content != null) {
            pending = null;
            quads = List.copyOf(content.get());
        }
    }

    /** The quads of the last refresh: the same list until the next. */
    public List<Quad> quads() {
        return quads;
    }

    @Override
    public List<Texture> textures() {
        return quads.stream()
                .<Texture>mapMulti(
                        (quad, found) -> {
                            if (quad.fill() instanceof Fill.Picture picture) {
                                found.accept(picture.texture());
                            }
                        })
                .toList();
    }
}
