package dev.plinth.cli;

import dev.plinth.api.testing.TestReport;
import dev.plinth.api.text.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One scene's test results, each printed as it arrives. */
final class Suite {
    private final String name;
    private final Terminal terminal;
    private final List<TestReport.Result> results = new ArrayList<>();

    Suite(String name, Terminal terminal) {
        this.name = name;
        this.terminal = terminal;
    }

    void add(TestReport.Result result) {
        results.add(result);
        String title = Printable.line(name + ": " + result.name());
        if (result.passed()) {
            terminal.print("PASS " + title);
        } else {
            terminal.print("FAIL " + title + "\n" + Printable.lines("  | ", result.error()));
        }
    }

    void fail(String test, String reason, String detail) {
        add(new TestReport.Result(test, false, reason, detail, 0));
    }

    String name() {
        return name;
    }

    List<TestReport.Result> results() {
        return Collections.unmodifiableList(results);
    }

    long passed() {
        return results.stream().filter(TestReport.Result::passed).count();
    }

    long failed() {
        return results.size() - passed();
    }
}
