package dev.plinth.kernel.extension;

import dev.plinth.api.script.ScriptEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The extensions in use at one moment, the preferred first. Immutable. */
public final class Extensions {
    static final Extensions NONE = new Extensions(List.of());

    private final List<Extension<?>> inUse = new ArrayList<>();
    private final Map<String, Extension<ExportedModule>> modules = new TreeMap<>();
    private final List<Conflict> conflicts = new ArrayList<>();

    /** Systems ask for their services in every frame. */
    private final Map<Class<?>, List<?>> byType = new ConcurrentHashMap<>();

    Extensions(List<Extension<?>> candidates) {
        var claimed = new HashMap<String, Origin>();
        for (Extension<?> candidate :
                candidates.stream()
                        .sorted(Comparator.comparing(Extension::origin, Origin.PREFERENCE))
                        .toList()) {
            int earlier = conflicts.size();
            for (String claim : candidate.provides()) {
                Origin holder = claimed.get(claim);
                if (holder != null) {
                    conflicts.add(new Conflict(claim, holder, candidate.origin()));
                }
            }
            if (conflicts.size() == earlier) {
                candidate.provides().forEach(claim -> claimed.put(claim, candidate.origin()));
                inUse.add(candidate);
            }
        }
        of(ExportedModule.class).forEach(module -> modules.put(module.service().name(), module));
    }

    @SuppressWarnings("unchecked") // Each service has been checked.
    public <T> List<Extension<T>> of(Class<T> type) {
        return (List<Extension<T>>) byType.computeIfAbsent(type, this::find);
    }

    private List<?> find(Class<?> type) {
        return inUse.stream().filter(extension -> type.isInstance(extension.service())).toList();
    }

    public Optional<Extension<ExportedModule>> module(String name) {
        return Optional.ofNullable(modules.get(name));
    }

    /** Every module, by name. */
    public List<ExportedModule> modules() {
        return modules.values().stream().map(Extension::service).toList();
    }

    public Optional<Extension<ScriptEngine>> scriptEngine(String name) {
        return of(ScriptEngine.class).stream()
                .filter(engine -> engine.service().name().equalsIgnoreCase(name))
                .findFirst();
    }

    public List<Extension<?>> from(long bundleId) {
        return inUse.stream()
                .filter(extension -> extension.origin().bundleId() == bundleId)
                .toList();
    }

    public List<Conflict> conflicts() {
        return Collections.unmodifiableList(conflicts);
    }

    public boolean has(Origin origin) {
        return inUse.stream().anyMatch(extension -> extension.origin().equals(origin));
    }
}
