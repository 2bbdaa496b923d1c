package dev.plinth.kernel.swap;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.kernel.extension.BrokenBundleException;
import dev.plinth.kernel.extension.BrokenBundleException.Kind;
import dev.plinth.kernel.settings.LayeredSettings;
import dev.plinth.kernel.settings.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** What the settings say about bundles, and which of them name nothing that is installed. */
final class Choices {
    private static final String KEYS_HEADER = "Plinth-Settings";
    private static final Pattern COMMA = Pattern.compile("\\s*,\\s*");

    private final BundleContext context;
    private final Services services;
    private final LayeredSettings settings;

    /** A name that the user gave and nothing answers to, and the one that was probably meant. */
    record Doubt(String place, String unknown, Optional<String> meant) {
        @Override
        public String toString() {
            return "%s: %s%s"
                    .formatted(
                            place,
                            unknown,
                            meant.map(name -> ". Did you mean \"" + name + "\"?").orElse(""));
        }
    }

    Choices(BundleContext context, Services services, LayeredSettings settings) {
        this.context = context;
        this.services = services;
        this.settings = settings;
    }

    List<String> disabled() {
        return items(settings.text(Bundles.DISABLED).orElse("")).toList();
    }

    void requireEnabled(String symbolicName) throws BrokenBundleException {
        if (disabled().contains(symbolicName)) {
            throw new BrokenBundleException(
                    Kind.DISABLED, "the setting " + Bundles.DISABLED + " names it");
        }
    }

    /** Takes the jars that do not run, whose names count as well. */
    List<Doubt> doubts(List<Bundles.Info> idleJars) {
        var doubts = new ArrayList<Doubt>();
        settings.unread()
                .forEach(
                        (key, place) ->
                                doubt(place, "no bundle has the setting", key, keys())
                                        .ifPresent(doubts::add));
        for (String name : disabled()) {
            Stream<String> names =
                    Stream.concat(
                            Arrays.stream(context.getBundles()).map(Bundle::getSymbolicName),
                            idleJars.stream().map(Bundles.Info::symbolicName));
            doubt(Bundles.DISABLED, "no bundle is called", name, names).ifPresent(doubts::add);
        }
        for (String pid : settings.configurations().keySet()) {
            doubt(
                            settings.file().toString(),
                            "nothing takes the configuration",
                            pid.split("~", 2)[0],
                            configurationIds())
                    .ifPresent(doubts::add);
        }
        return doubts;
    }

    private static Optional<Doubt> doubt(
            String place, String complaint, String name, Stream<String> known) {
        Set<String> names = known.filter(Objects::nonNull).collect(Collectors.toSet());
        return names.contains(name)
                ? Optional.empty()
                : Optional.of(
                        new Doubt(
                                place,
                                complaint + " \"" + name + "\"",
                                Spelling.nearest(name, names)));
    }

    private Stream<String> keys() {
        Stream<String> declared =
                Arrays.stream(context.getBundles())
                        .flatMap(
                                bundle -> Stream.ofNullable(bundle.getHeaders("").get(KEYS_HEADER)))
                        .flatMap(Choices::items);
        Stream<String> ofFlags =
                services.all(LaunchOptions.class).stream()
                        .flatMap(bundle -> bundle.options().stream())
                        .map(LaunchOption::setting);
        return Stream.concat(Stream.concat(declared, ofFlags), settings.read().stream())
                .map(key -> key.toLowerCase(Locale.ROOT));
    }

    private Stream<String> configurationIds() {
        Stream<String> managed =
                Arrays.stream(context.getBundles())
                        .flatMap(bundle -> Stream.ofNullable(bundle.getRegisteredServices()))
                        .flatMap(Arrays::stream)
                        .filter(service -> service.getProperty("component.name") == null)
                        .map(
                                service ->
                                        Objects.toString(
                                                service.getProperty(Constants.SERVICE_PID), ""));
        return Stream.concat(new Components(context).configurationIds(), managed);
    }

    private static Stream<String> items(String list) {
        return COMMA.splitAsStream(list.strip()).filter(item -> !item.isEmpty());
    }
}
