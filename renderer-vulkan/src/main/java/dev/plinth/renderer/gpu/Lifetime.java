package dev.plinth.renderer.gpu;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;

/** Resources that end together, last first. It can be filled again after closing. */
public final class Lifetime implements Resource {
    private final Deque<Resource> resources = new ArrayDeque<>();

    /** Builds the owner of a new lifetime. If that fails halfway, what it had made is released. */
    public static <T> T build(Function<Lifetime, T> constructor) {
        var lifetime = new Lifetime();
        try {
            return constructor.apply(lifetime);
        } catch (RuntimeException | Error e) {
            lifetime.close();
            throw e;
        }
    }

    public <T extends Resource> T own(T resource) {
        resources.push(resource);
        return resource;
    }

    public void onClose(Resource release) {
        resources.push(release);
    }

    @Override
    public void close() {
        while (!resources.isEmpty()) {
            resources.pop().close();
        }
    }
}
