package dev.plinth.webglobals;

import dev.plinth.api.module.Rejection;
import dev.plinth.api.net.Urls;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A call's members. A scene can call the module itself, so none is taken on trust. */
record Arguments(Map<?, ?> members) {
    long id() {
        return get("id", Number.class).longValue();
    }

    URI url() {
        try {
            return Urls.parse(get("url", String.class));
        } catch (URISyntaxException e) {
            throw new Rejection(e.getReason());
        }
    }

    <T> T get(String name, Class<T> type) {
        return find(name, type).orElseThrow(() -> malformed(name));
    }

    /** Empty if the member is absent or of another type. */
    <T> Optional<T> find(String name, Class<T> type) {
        return Optional.ofNullable(members.get(name)).filter(type::isInstance).map(type::cast);
    }

    List<String> texts(String name) {
        List<?> items = get(name, List.class);
        if (!items.stream().allMatch(String.class::isInstance)) {
            throw malformed(name);
        }
        return items.stream().map(String.class::cast).toList();
    }

    Map<String, String> textMap(String name) {
        Map<?, ?> entries = get(name, Map.class);
        var texts = new LinkedHashMap<String, String>();
        entries.forEach((key, value) -> texts.put(String.valueOf(key), String.valueOf(value)));
        return texts;
    }

    static Rejection malformed(String name) {
        return new Rejection(name + " is missing or malformed");
    }
}
