package dev.plinth.cli;

import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_FORWARD;
import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_JUMP;
import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_MODIFIER;
import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_POINTER;
import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_PRIMARY;
import static decentraland.sdk.components.common.InputActionOuterClass.InputAction.IA_WALK;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Typing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.TypeConversionException;

class InputFileTest {
    @TempDir private Path folder;

    @Test
    void aFileOfVersion1StillGivesTheSameSteps() {
        Path sample =
                Path.of(System.getProperty("plinth.root"), "compatibility/formats/input-1.txt");
        var release = new Step.Hold(Set.of(), 0);
        var corner = new Input.Cursor(10, 20);
        var middle = new Input.Cursor(640, 360);

        assertEquals(
                List.of(
                        new Step.View(CameraType.CT_FIRST_PERSON),
                        new Step.Go(Set.of(IA_FORWARD, IA_WALK), 1, 2, 3),
                        new Step.Go(Set.of(IA_FORWARD), 3, 4, 4),
                        new Step.Go(Set.of(IA_FORWARD, IA_MODIFIER), 5, 6.5, 5),
                        new Step.Hold(Set.of(IA_FORWARD, IA_JUMP), 0.5),
                        new Step.Hold(Set.of(IA_PRIMARY), 0),
                        release,
                        new Step.Hold(Set.of(), 2),
                        new Step.Look(new Vector3d(1, 2, 3)),
                        new Step.Hold(Set.of(IA_POINTER), 0),
                        release,
                        new Step.Point(corner, false),
                        new Step.Point(middle, false),
                        new Step.Point(middle, true),
                        new Step.Point(middle, false),
                        new Step.Point(corner, false),
                        new Step.Point(corner, true),
                        new Step.Point(middle, true),
                        new Step.Point(middle, false),
                        new Step.Type(Typing.of("Room #1\n")),
                        new Step.Type(Typing.of(new Typing.Command(Typing.Key.HOME, true, false))),
                        new Step.Type(Typing.of(new Typing.Pasted("Hello"))),
                        new Step.Type(Typing.of(new Typing.Dropped(Path.of("cat.png"))))),
                new InputFile.Reader().convert(sample.toString()).steps());
    }

    @Test
    void aFileAsPeopleTypeItReadsLikeTheCleanOne() {
        assertEquals(
                InputFile.parse("a", "plinth-input 1\nhold forward+jump 0.5\nlook 1,2,3\n"),
                InputFile.parse(
                        "a",
                        "\uFEFF# mine\r\nPlinth-Input  1 \r\n\r\n\tHOLD Forward + Jump\t1/2 # up\r\nlook\u00a01, 2, 3"));
    }

    @Test
    void typedTextIsTakenAsItWasWritten() {
        assertEquals(
                List.of(new Step.Type(Typing.of("Room  #1é\b\n"))),
                InputFile.parse("a", "plinth-input 1\r\n  Type Room  #1é\\b\\n \r\n").steps());
    }

    @Test
    void keysTheClipboardAndFilesAreStrokes() {
        assertEquals(
                List.of(
                        new Step.Type(Typing.of(new Typing.Command(Typing.Key.LEFT, true, false))),
                        new Step.Type(Typing.of(new Typing.Pasted("A#b\n"))),
                        new Step.Type(Typing.of(new Typing.Dropped(Path.of("My #1.PNG"))))),
                InputFile.parse("a", "plinth-input 1\nKey Shift+Left\npaste A#b\\n\ndrop My #1.PNG")
                        .steps());
    }

    @Test
    void aMistakeIsNamedWithItsLine() {
        assertRefused("plinth-input 1\ntype", "line 2: expected some text");
        assertRefused("plinth-input 1\ntype C:\\x", "line 2: expected an escape");
        assertRefused("plinth-input 1\nkey f5", "line 2: expected one of enter, escape");
        assertRefused("plinth-input 1\ndrag 1,2", "line 2: expected two pixels");
        assertRefused("", "steps is empty");
        assertRefused("wait 1", "line 1: expected \"plinth-input 1\"");
        assertRefused("plinth-input 2", "line 1: expected version 1");
        assertRefused("plinth-input 1\n\nfly 1,2", "line 3: expected wait, look");
        assertRefused("plinth-input 1\njog 1,2,3", "line 2: expected x,z");
        assertRefused("plinth-input 1\nhold forward", "line 2: expected actions and seconds");
        assertRefused("plinth-input 1\npress e", "line 2: expected one of pointer, primary");
        assertRefused("plinth-input 1\nwait NaN", "line 2: expected seconds");
    }

    @Test
    void aFileThatIsNoSmallTextIsRefused() throws IOException {
        Path file = folder.resolve("steps");
        assertUnreadable(file, "does not exist");
        assertUnreadable(
                Files.writeString(file, "plinth-input 1", StandardCharsets.UTF_16), "not UTF-8");
        assertUnreadable(Files.write(file, new byte[(1 << 20) + 1]), "limit of 1 MiB");
    }

    private static void assertRefused(String text, String cause) {
        String message =
                assertThrows(TypeConversionException.class, () -> InputFile.parse("steps", text))
                        .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private static void assertUnreadable(Path file, String cause) {
        String message =
                assertThrows(
                                TypeConversionException.class,
                                () -> new InputFile.Reader().convert(file.toString()))
                        .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
