package dev.plinth.host;

import dev.plinth.api.text.Letters;
import dev.plinth.host.realm.RealmRoutes;
import dev.plinth.host.relay.RelayRoutes;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.scenes.Targets;
import dev.plinth.host.storage.Delegations;
import dev.plinth.host.storage.StorageRoutes;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import dev.plinth.host.web.Request;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every route of a host, by the first segment of its path. */
record Routes(
        Life life,
        Targets targets,
        RelayRoutes relay,
        RealmRoutes realms,
        AdminRoutes admin,
        Delegations delegations) {
    static final String AUTHORITY = "([a-z0-9._-]{1,253}|\\[[0-9a-f:.]{2,45}])(:[0-9]{1,5})?";

    private static final Pattern HOST = Pattern.compile(AUTHORITY);
    private static final Pattern NO_DNS_NAME = Pattern.compile("localhost|[0-9.]+|\\[.*");

    /**
     * Answers a request to one of the listeners.
     *
     * @param publicUrl how clients reach this listener, if the operator has said so
     * @param loopback whether only this machine can reach it
     */
    Reply answer(Request request, Optional<String> publicUrl, boolean loopback) {
        String host = urlOf(request, publicUrl, loopback);
        List<String> path = request.path();
        String first = path.isEmpty() ? "" : path.getFirst();
        List<String> rest = path.stream().skip(1).toList();
        if (StorageRoutes.ROOTS.contains(first)) {
            return storage(path, request);
        }
        return switch (first) {
            case "health" -> health(rest);
            case "metrics" -> metrics();
            case "admin" -> admin.answer(rest, request);
            case "realms" -> realm(host, rest, request);
            default -> relay.answer(request).orElseGet(() -> firstRealm(host, request));
        };
    }

    /** On loopback it refuses other names, which a web page could have made to resolve to here. */
    private static String urlOf(Request request, Optional<String> publicUrl, boolean loopback) {
        Matcher host = HOST.matcher(Letters.lower(request.header("host").orElse("localhost")));
        if (!host.matches()) {
            throw new Refusal(400, "the Host header is malformed");
        }
        boolean named = publicUrl.filter(url -> url.endsWith("://" + host.group())).isPresent();
        if (loopback && !named && !NO_DNS_NAME.matcher(host.group(1)).matches()) {
            throw new Refusal(
                    403,
                    "the Host header must be localhost, an address, or that of host.public-url");
        }
        return publicUrl.orElse("http://" + host.group());
    }

    private Reply storage(List<String> path, Request request) {
        return admin.storage().answer(delegations.sceneOf(request), path, request);
    }

    private Reply realm(String host, List<String> path, Request request) {
        Listing scene =
                path.stream().findFirst().flatMap(targets::served).orElseThrow(Refusal::notFound);
        List<String> below = path.subList(1, path.size());
        return !below.isEmpty() && StorageRoutes.ROOTS.contains(below.getFirst())
                ? storage(below, request)
                : realms.answer(scene, host, below, request);
    }

    private Reply firstRealm(String host, Request request) {
        Listing first =
                targets.all().stream()
                        .filter(scene -> scene.slug().isPresent())
                        .findFirst()
                        .orElseThrow(Refusal::notFound);
        return realms.answer(first, host, request.path(), request);
    }

    private Reply health(List<String> path) {
        if (path.equals(List.of("live"))) {
            return Reply.json(200, Json.object().put("status", "alive"));
        }
        if (path.equals(List.of("ready"))) {
            return Reply.json(life.ready() ? 200 : 503, Json.object().put("status", life.state()));
        }
        throw Refusal.notFound();
    }

    /** Open to all, and so it names no scene and no player. */
    private Reply metrics() {
        var figures = new LinkedHashMap<>(relay.overview().figures());
        figures.put("ready", life.ready() ? 1.0 : 0.0);
        var text = new StringBuilder();
        figures.forEach(
                (name, value) ->
                        text.append(
                                "# TYPE plinth_host_%1$s %2$s\nplinth_host_%1$s %3$s\n"
                                        .formatted(
                                                name,
                                                name.endsWith("_total") ? "counter" : "gauge",
                                                BigDecimal.valueOf(value)
                                                        .stripTrailingZeros()
                                                        .toPlainString())));
        return Reply.text("text/plain; version=0.0.4", text.toString());
    }
}
