package dev.plinth.realm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.World;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the world at a realm's address. Its methods block. */
record RealmReader(Services services, Settings settings, Downloads downloads) {
    private static final Logger LOG = LoggerFactory.getLogger(RealmReader.class);
    private static final Pattern WORLD_URL = Pattern.compile(".*/world/[^/]+");
    private static final int SCENES_PER_PAGE = 100;

    World read(String target, Optional<Parcel> wanted, Asker asker) throws IOException {
        boolean trusted = asker.trusted();
        if (target.startsWith(Urn.PREFIX)) {
            return entity(target, wanted, trusted);
        }
        Address address = Address.parse(target, settings);
        String url = address.url();
        boolean local = (trusted || address.configured()) && isLocal(url);
        URI source = Address.below(url, "about");
        About about =
                About.of(
                        source.toString(),
                        downloads.json(unread(url, local), WebRequest.of("GET", source)));
        if (!about.healthy()) {
            LOG.warn("{} says that it is unhealthy or full; entering all the same", url);
        }
        boolean saidToBeLocal =
                address.localScene()
                        .orElseGet(
                                () ->
                                        asker == Asker.USER
                                                && settings.flag("realm.local-scene", false));
        boolean underDevelopment = saidToBeLocal || !about.previewParcels().isEmpty();
        Realm realm = about.realm(url, underDevelopment && local && trusted, local);
        var survey = new Survey(services, downloads, realm);
        Survey.Shelves shelves =
                urn ->
                        Shelf.at(
                                urn.baseUrl().isPresent()
                                        ? urn.baseUrl().get()
                                        : Address.below(about.content(url), "contents/")
                                                .toString());
        var draft = new Draft(url, realm);
        Optional<Parcel> start = wanted.or(address::position).or(about::start);

        if (underDevelopment && about.scenes().isEmpty()) {
            draft.addResident(preview(about, realm, survey));
        } else {
            draft.addStreamed(survey.named(listed(about, realm), shelves));
            Optional<String> city = about.city(url);
            if (city.isPresent()) {
                draft.setDirectory(city.get());
                start = start.or(draft::firstBase).or(() -> Optional.of(new Parcel(0, 0)));
                draft.addStreamed(survey.active(city.get(), start.stream().toList()));
            }
        }
        draft.addGlobal(survey.named(about.globalScenes(), shelves));
        return draft.finish(start, survey.problems());
    }

    /** One entity, in a realm of its own. */
    private World entity(String text, Optional<Parcel> wanted, boolean trusted) throws IOException {
        Optional<String> named = Urn.parse(text).baseUrl();
        String server = named.orElse(Hosts.of(settings, Optional.empty()).contents());
        Shelf shelf = Shelf.at(server);
        Realm realm = unread(shelf.prefix(), (trusted || named.isEmpty()) && isLocal(server));
        var survey = new Survey(services, downloads, realm);
        var draft = new Draft(text, realm);
        draft.addResident(survey.named(List.of(text), _ -> shelf));
        return draft.finish(wanted, survey.problems());
    }

    /**
     * The server's list of parcels is fixed when it starts, while its scene.json is always fresh.
     */
    private List<SceneDefinition> preview(About about, Realm realm, Survey survey)
            throws IOException {
        String server = about.content(realm.baseUrl());
        List<Parcel> parcels = about.previewParcels();
        var scenes = new ArrayList<>(survey.active(server, parcels));
        if (scenes.isEmpty() && survey.problems().isEmpty()) {
            JsonNode manifest =
                    downloads.json(
                            realm,
                            WebRequest.of("GET", Address.below(realm.baseUrl(), "scene.json")));
            return survey.active(server, About.parcels(manifest.at("/scene/parcels")));
        }
        if (!parcels.isEmpty()) {
            scenes.sort(
                    Comparator.comparing(
                            scene -> !scene.manifest().parcels().contains(parcels.getFirst())));
        }
        return scenes;
    }

    /** A world's description may name only one of its scenes; its server lists the rest. */
    private List<String> listed(About about, Realm realm) throws IOException {
        List<String> described = about.scenes();
        if (described.isEmpty() || !WORLD_URL.matcher(realm.baseUrl()).matches()) {
            return described;
        }
        Urn first = Urn.parse(described.getFirst());
        var byId = new LinkedHashMap<String, String>();
        for (String urn : described) {
            byId.put(Urn.parse(urn).id(), urn);
        }
        try {
            for (int offset = 0, total = 1;
                    offset < Math.min(total, Survey.MAX_ENTITIES);
                    offset += SCENES_PER_PAGE) {
                URI page =
                        Address.below(
                                realm.baseUrl(),
                                "scenes?limit=" + SCENES_PER_PAGE + "&offset=" + offset);
                JsonNode answer = downloads.json(realm, WebRequest.of("GET", page));
                total = answer.path("total").asInt();
                for (JsonNode scene : answer.path("scenes")) {
                    byId.computeIfAbsent(
                            scene.path("entityId").asText(""),
                            id -> new Urn(id, first.baseUrl()).toString());
                }
            }
        } catch (IOException e) {
            if (!(e.getCause() instanceof Attempts.StatusException answer && answer.notFound())) {
                LOG.warn(
                        "{} may have more scenes than are shown: {}", realm.name(), e.getMessage());
            }
        }
        return List.copyOf(byId.values());
    }

    private boolean isLocal(String url) throws IOException {
        URI parsed = Address.webUrl(url);
        return services.find(Network.class).filter(network -> network.isLocal(parsed)).isPresent();
    }

    /** Stands for a realm that has not described itself. */
    private static Realm unread(String url, boolean local) {
        return new Realm(url, url, 0, "offline:offline", false, local);
    }
}
