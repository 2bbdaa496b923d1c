package dev.plinth.webspace.edit;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Keywords;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.document.WorldSettings.Role;
import dev.plinth.webspace.document.WorldSettings.Surface;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The commands that change the world's settings. */
public final class SettingCommands {
    private static final int MAX_SEED = 127;
    private static final int MAX_RADIUS = 64;

    /** A name for the user, its field, and what turns the user's words into a value. */
    private record Setting(String name, String field, UnaryOperator<String> value) {}

    private SettingCommands() {}

    public static void addTo(Commands commands, Editor editor) {
        List<Setting> settings = settings();
        commands.add(
                "set",
                "NAME VALUE",
                "Changes a setting: title, terrain, seed, sky…",
                text -> {
                    List<String> words = Words.split(text);
                    Setting setting = Words.oneOf(settings, Setting::name, words.getFirst());
                    editor.apply(
                            List.of(
                                    new Edit(
                                            Fields.HEAD,
                                            setting.field,
                                            setting.value.apply(words.getLast()))),
                            "");
                });
        commands.add(
                "spawn",
                "",
                "Has players arrive where you stand",
                _ ->
                        editor.apply(
                                List.of(
                                        new Edit(
                                                Fields.HEAD,
                                                WorldSettings.SPAWN,
                                                editor.stage().player().css()),
                                        new Edit(Fields.HEAD, WorldSettings.SPAWN_RADIUS, "0")),
                                ""));
    }

    private static List<Setting> settings() {
        var settings = new ArrayList<Setting>();
        settings.add(
                new Setting("title", WorldSettings.TITLE, title -> title.replaceAll("\\s+", " ")));
        settings.add(
                new Setting(
                        "terrain",
                        WorldSettings.TERRAIN,
                        word -> Keywords.of(Words.oneOf(Terrain.class, word))));
        settings.add(
                new Setting(
                        "seed",
                        WorldSettings.SEED,
                        seed -> Integer.toString(Math.round(Words.number(seed, 0, MAX_SEED)))));
        for (Surface surface : Surface.values()) {
            settings.add(
                    new Setting(
                            Keywords.of(surface),
                            surface.field(),
                            color -> Rgba.of(Words.color(color).rgb()).hex()));
        }
        settings.add(
                new Setting(
                        "radius",
                        WorldSettings.SPAWN_RADIUS,
                        radius -> Words.plain(Words.number(radius, 0, MAX_RADIUS))));
        settings.add(
                new Setting(
                        "projection",
                        WorldSettings.PROJECTION,
                        word -> Words.oneOf(List.of("spatial", "flat"), name -> name, word)));
        settings.add(
                new Setting(
                        "role",
                        WorldSettings.CHANGE_ROLE,
                        word -> Keywords.of(Words.oneOf(Role.class, word))));
        settings.add(
                new Setting(
                        "save",
                        WorldSettings.SAVE,
                        word -> Words.oneOf(List.of("true", "false"), name -> name, word)));
        return settings;
    }
}
