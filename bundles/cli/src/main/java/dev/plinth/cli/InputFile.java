package dev.plinth.cli;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Typing;
import dev.plinth.api.text.Letters;
import dev.plinth.api.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The file of {@code --input}, whose format docs/player.md describes. */
record InputFile(String name, List<Step> steps) {
    private static final String HEADER = "plinth-input";
    private static final Set<String> VERBATIM = Set.of("type", "paste", "drop");
    private static final String SHIFT = "shift+";
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_QUOTED = 60;
    private static final Step RELEASE = new Step.Hold(Set.of(), 0);
    private static final List<InputAction> ACTIONS =
            Stream.of(InputAction.values())
                    .filter(
                            action ->
                                    action != InputAction.IA_ANY
                                            && action != InputAction.UNRECOGNIZED)
                    .toList();

    static InputFile parse(String name, String text) {
        var steps = new ArrayList<Step>();
        boolean headed = false;
        int number = 0;
        for (String line : text.replace("\uFEFF", "").lines().toList()) {
            number++;
            String[] words =
                    Letters.lower(line.split("#", 2)[0].replaceAll("\\h", " "))
                            .strip()
                            .split("\\s+", 2);
            String rest = words.length > 1 ? words[1] : "";
            try {
                if (words[0].isEmpty()) {
                    continue;
                }
                if (headed && VERBATIM.contains(words[0])) {
                    steps.add(typing(words[0], line));
                } else if (headed) {
                    steps.addAll(stepsOf(words[0], rest, number));
                } else {
                    checkHeader(words[0], rest);
                    headed = true;
                }
            } catch (TypeConversionException e) {
                throw new TypeConversionException(
                        "%s, line %d: %s".formatted(name, number, e.getMessage()));
            }
        }
        if (!headed) {
            throw new TypeConversionException(
                    name + " is empty: it must start with \"" + HEADER + " 1\"");
        }
        return new InputFile(name, List.copyOf(steps));
    }

    private static void checkHeader(String word, String version) {
        if (!word.equals(HEADER)) {
            throw expected("\"" + HEADER + " 1\" before the first step", word);
        }
        if (!version.equals("1")) {
            throw expected("version 1, the only one that this Plinth reads", version);
        }
    }

    private static List<Step> stepsOf(String command, String rest, int line) {
        return switch (command) {
            case "wait" -> List.of(new Step.Hold(Set.of(), seconds(rest)));
            case "look" -> List.of(look(rest));
            case "walk" -> go(Set.of(InputAction.IA_FORWARD, InputAction.IA_WALK), rest, line);
            case "jog" -> go(Set.of(InputAction.IA_FORWARD), rest, line);
            case "run" -> go(Set.of(InputAction.IA_FORWARD, InputAction.IA_MODIFIER), rest, line);
            case "press" -> List.of(new Step.Hold(actions(rest), 0), RELEASE);
            case "click" -> click(rest);
            case "point" -> point(rest, false);
            case "tap" -> point(rest, true);
            case "drag" -> drag(rest);
            case "key" -> List.of(key(rest));
            case "hold" -> List.of(hold(rest));
            case "view" -> List.of(view(rest));
            default ->
                    throw expected(
                            "wait, look, walk, jog, run, press, click, point, tap, drag, hold, view, key, type, paste or drop",
                            command);
        };
    }

    /** From the line as it was written, since case, spaces and # are part of the text. */
    private static Step typing(String command, String line) {
        String text = line.replaceFirst("^\\h*\\w+\\h*", "").strip();
        if (text.isEmpty()) {
            throw expected(command.equals("drop") ? "a file" : "some text to " + command, text);
        }
        try {
            return new Step.Type(
                    switch (command) {
                        case "drop" -> Typing.of(new Typing.Dropped(Path.of(text)));
                        case "paste" -> Typing.of(new Typing.Pasted(text.translateEscapes()));
                        default -> Typing.of(text.translateEscapes());
                    });
        } catch (InvalidPathException _) {
            throw expected("a file", text);
        } catch (IllegalArgumentException _) {
            throw expected("an escape such as \\n, \\b or \\\\ after each backslash", text);
        }
    }

    private static double seconds(String text) {
        return new Values.Seconds().convert(brief(text)).toNanos() / 1e9;
    }

    private static Step look(String text) {
        return new Step.Look(new Values.Point().convert(brief(text)));
    }

    private static List<Step> click(String text) {
        var press = new Step.Hold(Set.of(InputAction.IA_POINTER), 0);
        return text.isEmpty() ? List.of(press, RELEASE) : List.of(look(text), press, RELEASE);
    }

    private static List<Step> go(Set<InputAction> actions, String text, int line) {
        try {
            Vector3dc point = new Values.Point().convert(brief(text) + ",0");
            return List.of(new Step.Go(actions, point.x(), point.y(), line));
        } catch (TypeConversionException _) {
            throw expected("x,z in metres, such as 8,12.5", text);
        }
    }

    private static List<Step> point(String text, boolean taps) {
        Input.Cursor at = pixel(text);
        var over = new Step.Point(at, false);
        return taps ? List.of(over, new Step.Point(at, true), over) : List.of(over);
    }

    private static List<Step> drag(String text) {
        String[] ends = text.split("\\sto\\s", -1);
        if (ends.length != 2) {
            throw expected("two pixels, such as 640,360 to 700,300", text);
        }
        Input.Cursor from = pixel(ends[0].strip());
        Input.Cursor to = pixel(ends[1].strip());
        return List.of(
                new Step.Point(from, false),
                new Step.Point(from, true),
                new Step.Point(to, true),
                new Step.Point(to, false));
    }

    private static Step key(String text) {
        boolean selecting = text.startsWith(SHIFT);
        String name = selecting ? text.substring(SHIFT.length()) : text;
        List<String> names =
                Stream.of(Typing.Key.values())
                        .map(key -> key.name().toLowerCase(Locale.ROOT))
                        .toList();
        if (!names.contains(name)) {
            throw expected("one of " + String.join(", ", names), text);
        }
        Typing.Key key = Typing.Key.valueOf(Letters.upper(name));
        return new Step.Type(Typing.of(new Typing.Command(key, selecting, false)));
    }

    private static Input.Cursor pixel(String text) {
        try {
            Vector3dc pixel = new Values.Point().convert(brief(text) + ",0");
            return new Input.Cursor((float) pixel.x(), (float) pixel.y());
        } catch (TypeConversionException _) {
            throw expected("x,y in pixels from the top left, such as 640,360", text);
        }
    }

    private static Step hold(String text) {
        String[] words = text.split("\\s+", -1);
        if (words.length < 2) {
            throw expected("actions and seconds, such as forward+jump 0.5", text);
        }
        String seconds = words[words.length - 1];
        return new Step.Hold(
                actions(text.substring(0, text.length() - seconds.length())), seconds(seconds));
    }

    private static Step view(String text) {
        return switch (text) {
            case "first" -> new Step.View(CameraType.CT_FIRST_PERSON);
            case "third" -> new Step.View(CameraType.CT_THIRD_PERSON);
            default -> throw expected("first or third", text);
        };
    }

    private static Set<InputAction> actions(String text) {
        return Stream.of(text.split("\\+", -1))
                .map(String::strip)
                .map(InputFile::action)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static InputAction action(String word) {
        return ACTIONS.stream()
                .filter(action -> nameOf(action).equals(word))
                .findFirst()
                .orElseThrow(
                        () ->
                                expected(
                                        "one of "
                                                + String.join(
                                                        ", ",
                                                        ACTIONS.stream()
                                                                .map(InputFile::nameOf)
                                                                .toList()),
                                        word));
    }

    private static String nameOf(InputAction action) {
        return action.name().substring("IA_".length()).toLowerCase(Locale.ROOT);
    }

    private static TypeConversionException expected(String expectation, String text) {
        return new TypeConversionException(
                "expected " + expectation + ", not \"" + brief(text) + "\"");
    }

    /** Fit for a message. What it shortens is no longer a number. */
    private static String brief(String text) {
        String tight = text.replaceAll("\\s+", " ");
        return Printable.line(
                tight.length() > MAX_QUOTED ? tight.substring(0, MAX_QUOTED) + "..." : tight);
    }

    /** Reads the file that an option names. */
    static final class Reader implements ITypeConverter<InputFile> {
        @Override
        public InputFile convert(String name) {
            try (InputStream file = Files.newInputStream(Path.of(name))) {
                byte[] bytes = file.readNBytes(MAX_BYTES + 1);
                if (bytes.length > MAX_BYTES) {
                    throw new TypeConversionException(name + " is larger than the limit of 1 MiB");
                }
                return parse(
                        name,
                        StandardCharsets.UTF_8
                                .newDecoder()
                                .decode(ByteBuffer.wrap(bytes))
                                .toString());
            } catch (CharacterCodingException _) {
                throw new TypeConversionException(name + " is not UTF-8 text");
            } catch (NoSuchFileException _) {
                throw new TypeConversionException(name + " does not exist");
            } catch (AccessDeniedException _) {
                throw new TypeConversionException(name + " cannot be read: permission denied");
            } catch (IOException | InvalidPathException e) {
                throw new TypeConversionException(name + " cannot be read: " + e.getMessage());
            }
        }
    }
}
