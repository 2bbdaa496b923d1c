package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.Catalog;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.text.Letters;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gets what avatars are made of, from the servers that a realm names. Its downloads block. */
record Shop(Settings settings, Downloads downloads) {
    private static final String ITEMS = "realm.items-url";
    private static final String PROFILES = "comms.profiles";
    private static final int MAX_PROFILE_BYTES = 256 << 10;
    private static final int MAX_ITEMS_BYTES = 4 << 20;
    private static final Pattern ADDRESS = Pattern.compile("0x\\p{XDigit}{40}");

    boolean hasItems(Realm realm) {
        return settings.text(ITEMS).isPresent() || mayAsk(realm, realm.contentUrl());
    }

    List<Catalog.Item> items(Realm realm, List<String> pointers) throws IOException {
        if (!hasItems(realm)) {
            return List.of();
        }
        String server = contentServer(realm);
        WebRequest request =
                WebRequest.of("POST", Address.below(server, "entities/active"))
                        .withHeaders(Map.of("content-type", "application/json"))
                        .withBody(Json.pointers(pointers))
                        .withMaxBytes(MAX_ITEMS_BYTES);
        Shelf shelf = Shelf.at(Address.below(server, "contents/").toString());
        var items = new ArrayList<Catalog.Item>();
        for (JsonNode entity : downloads.avatarJson(rules(realm, ITEMS), request)) {
            items.add(
                    new Catalog.Item(
                            Json.texts(entity.path("pointers")).stream()
                                    .map(Letters::lower)
                                    .toList(),
                            new SceneContent(shelf.prefix(), files(entity, shelf)),
                            entity.path("metadata").toString()));
        }
        return items;
    }

    private static List<ContentFile> files(JsonNode entity, Shelf shelf) {
        var files = new ArrayList<ContentFile>();
        for (JsonNode file : entity.path("content")) {
            try {
                files.add(shelf.file(file.path("file").asText(""), file.path("hash").asText("")));
            } catch (IOException _) {
                // Whoever needs the file reports it as missing, and other items are spared.
            }
        }
        return files;
    }

    ByteString file(Realm realm, ContentFile file, int maxBytes) throws IOException {
        return downloads.avatarFile(rules(realm, ITEMS), file, maxBytes);
    }

    Optional<JsonNode> profile(Realm realm, String address) throws IOException {
        Optional<String> chosen = settings.text(PROFILES);
        if (!ADDRESS.matcher(address).matches()
                || (chosen.isEmpty() && !mayAsk(realm, realm.lambdasUrl()))) {
            return Optional.empty();
        }
        String wallet = Letters.lower(address);
        URI url =
                chosen.isPresent()
                        ? Address.below(chosen.get(), wallet)
                        : Address.below(
                                realm.lambdasUrl().orElse(catalyst() + "/lambdas"),
                                "profiles/" + wallet);
        try {
            return Optional.of(
                    downloads.avatarJson(
                            rules(realm, PROFILES),
                            WebRequest.of("GET", url).withMaxBytes(MAX_PROFILE_BYTES)));
        } catch (IOException e) {
            if (e.getCause() instanceof Attempts.StatusException answer && answer.notFound()) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** Lambdas give a snapshot as a URL, and a profile as it was deployed gives its hash. */
    ByteString face(Realm realm, String address, int maxBytes) throws IOException {
        String snapshot =
                profile(realm, address)
                        .map(profile -> profile.at("/avatars/0/avatar/snapshots/face256").asText())
                        .filter(text -> !text.isEmpty())
                        .orElseThrow(() -> new IOException("no profile has a picture of it"));
        if (Cid.parse(snapshot).isPresent()) {
            Shelf shelf = Shelf.at(Address.below(contentServer(realm), "contents/").toString());
            return file(realm, shelf.file("face256.png", snapshot), maxBytes);
        }
        var picture = new ContentFile("face256.png", "", Address.webUrl(snapshot));
        return downloads.avatarFile(rules(realm, PROFILES), picture, maxBytes);
    }

    /** Offline only a realm on this machine can answer, and a preview would ask Decentraland. */
    private boolean mayAsk(Realm realm, Optional<String> server) {
        return !settings.flag(Settings.OFFLINE, false)
                || (server.isPresent() && realm.local() && !realm.preview());
    }

    private String contentServer(Realm realm) throws IOException {
        return settings.text(ITEMS).or(realm::contentUrl).orElse(catalyst() + "/content");
    }

    private String catalyst() throws IOException {
        return Hosts.of(settings, Optional.empty()).catalyst();
    }

    /** A server that the user has named may be on their own network. */
    private Realm rules(Realm realm, String setting) {
        return settings.text(setting).isPresent()
                ? new Realm(realm.name(), realm.baseUrl(), realm.networkId(), "", false, true)
                : realm;
    }
}
