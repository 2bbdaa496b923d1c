package dev.plinth.hud;

import dev.plinth.api.audio.Audio;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.quad.Rect;
import java.util.List;

/** The settings that players change most. A choice acts at once, and is saved. */
final class SettingsDialog implements Dialog {
    private static final float NAME_WIDTH = 110;
    private static final List<String> SWITCH = List.of("false", "true");
    private static final List<String> OFF_ON = List.of("Off", "On");
    private static final List<Choice> CHOICES =
            List.of(
                    new Choice(
                            "Volume",
                            Audio.VOLUME,
                            "1",
                            List.of("0", "0.1", "0.25", "0.5", "0.75", "1"),
                            List.of("Off", "10%", "25%", "50%", "75%", "100%")),
                    new Choice(
                            "Quality",
                            "renderer.quality",
                            "auto",
                            List.of("auto", "low", "medium", "high", "ultra"),
                            List.of("Auto", "Low", "Medium", "High", "Ultra")),
                    new Choice(
                            "Time of day",
                            "sky.time",
                            "auto",
                            List.of("auto", "8:00", "14:00", "18:00", "23:00"),
                            List.of("Cycle", "Morning", "Day", "Evening", "Night")),
                    new Choice(
                            "Interface size",
                            "ui.scale",
                            "1",
                            List.of("0.8", "1", "1.25", "1.5", "2"),
                            List.of("80%", "100%", "125%", "150%", "200%")),
                    new Choice("Voice", "voice.enabled", "true", SWITCH, OFF_ON),
                    new Choice("Touch controls", TouchPad.SETTING, "false", SWITCH, OFF_ON));

    private final Settings settings;
    private String problem = "";

    private record Choice(
            String name, String key, String unset, List<String> values, List<String> labels) {}

    SettingsDialog(Settings settings) {
        this.settings = settings;
    }

    @Override
    public String title() {
        return "Settings";
    }

    @Override
    public Rect size() {
        return new Rect(0, 0, 480, (CHOICES.size() + 1) * (Theme.ROW + Theme.GAP));
    }

    @Override
    public boolean draw(Gui gui, Rect area) {
        var row = new Rect(area.x(), area.y(), area.width(), Theme.ROW);
        for (Choice choice : CHOICES) {
            gui.label(row, choice.name(), Theme.BODY);
            String current = settings.text(choice.key()).orElse(choice.unset());
            for (int i = 0; i < choice.values().size(); i++) {
                String value = choice.values().get(i);
                Rect place = Gui.column(row.inset(NAME_WIDTH, 0, 0, 0), i, choice.values().size());
                if (gui.button(place, choice.labels().get(i), value.equalsIgnoreCase(current))) {
                    choose(choice.key(), value);
                }
            }
            row = row.placed(0, Theme.ROW + Theme.GAP, 1);
        }
        Gui.Words note =
                problem.isEmpty()
                        ? gui.words(
                                "W A S D move, Space jumps, the right button locks the mouse, V changes the view, Enter chats, and U hides every interface.",
                                Theme.SMALL,
                                row.width(),
                                2)
                        : gui.words(problem, Theme.in(Theme.SMALL, Theme.ERROR), row.width(), 2);
        gui.write(note, row.x(), row.y() + 2);
        return true;
    }

    private void choose(String key, String value) {
        try {
            settings.store(key, value);
            problem = "";
        } catch (SettingsException e) {
            problem = "Not saved: " + e.getMessage();
        }
    }
}
