package dev.plinth.inspector;

import dev.plinth.api.asset.Size;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The parameters of a request. A value of the wrong form is refused by name. */
record Query(Map<String, String> values) {
    private static final String NUMBER = " *-?[0-9]{1,6}(\\.[0-9]{1,20})? *";

    static Query parse(@Nullable String raw) {
        var values = new HashMap<String, String>();
        for (String pair : Objects.requireNonNullElse(raw, "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && !parts[1].isEmpty()) {
                values.put(parts[0], URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return new Query(values);
    }

    Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    Optional<Long> whole(String name) {
        return matching(name, "[0-9]{1,18}", "a whole number").map(Long::valueOf);
    }

    Optional<Vector3d> point(String name) {
        return matching(name, NUMBER + "," + NUMBER + "," + NUMBER, "x,y,z in metres")
                .map(
                        text ->
                                new Vector3d(
                                        Arrays.stream(text.split(",", -1))
                                                .mapToDouble(Double::parseDouble)
                                                .toArray()));
    }

    Optional<Size> size(String name) {
        try {
            return matching(name, "[0-9]{1,5}x[0-9]{1,5}", "a size such as 1280x720")
                    .map(text -> text.split("x", -1))
                    .map(sides -> new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1])));
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, name + ": " + e.getMessage());
        }
    }

    private Optional<String> matching(String name, String pattern, String form) {
        Optional<String> text = text(name);
        if (text.isPresent() && !text.get().matches(pattern)) {
            throw new Refusal(400, name + " takes " + form);
        }
        return text;
    }

    static Refusal missing(String name) {
        return new Refusal(400, "the parameter " + name + " is missing");
    }
}
