package dev.plinth.kernel.extension;

import java.util.List;

/** One service of one bundle. Compared by identity, so a successor is never its predecessor. */
public final class Extension<T> {
    private final T service;
    private final Origin origin;
    private final List<String> provides;
    private final Usage usage;

    Extension(T service, Origin origin, List<String> provides, Usage usage) {
        this.service = service;
        this.origin = origin;
        this.provides = List.copyOf(provides);
        this.usage = usage;
    }

    public T service() {
        return service;
    }

    public Origin origin() {
        return origin;
    }

    /** Such as {@code system:Runtime}. Of two extensions that claim the same, one is used. */
    public List<String> provides() {
        return provides;
    }

    /** Whoever runs the service's code off the frame thread says so here. */
    public Usage usage() {
        return usage;
    }
}
