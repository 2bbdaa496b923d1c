package dev.plinth.consent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Prompter.Answer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalPrompterTest {
    private final PipedOutputStream keyboard = new PipedOutputStream();
    private final BlockingQueue<String> screen = new LinkedBlockingQueue<>();
    private final TerminalPrompter prompter;

    TerminalPrompterTest() throws IOException {
        var out =
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8) {
                    @Override
                    public void print(String text) {
                        screen.add(text);
                    }
                };
        prompter = new TerminalPrompter(new PipedInputStream(keyboard), out);
    }

    @ParameterizedTest
    @CsvSource({
        "y,ALLOW",
        "' YES ',ALLOW",
        "a,ALWAYS_ALLOW",
        "Never,ALWAYS_DENY",
        "'',DENY",
        "yellow,DENY"
    })
    void onlyWhatIsTypedAfterTheQuestionAnswersIt(String typed, Answer expected) throws Exception {
        keyboard.write("always\n".getBytes(UTF_8));
        var answer = prompter.prompt("shop", Action.TELEPORT, "1,2");

        assertThat(screen.take()).startsWith("[shop] wants to teleport you: 1,2");
        keyboard.write((typed + "\r\n").getBytes(UTF_8));
        assertThat(answer.get()).isEqualTo(expected);
    }

    @Test
    void aScenesTextCannotDriveTheTerminalAndItsQuestionCanBeWithdrawn() throws Exception {
        var answer = prompter.prompt("shop", Action.CLIPBOARD, "a\u001b[2J\nb" + "c".repeat(5000));

        assertThat(screen.take()).contains("a?[2J?b", "(5007 characters in all)").hasLineCount(2);
        answer.cancel(false);
        assertThat(screen.take()).isEqualTo("(withdrawn)");
    }
}
