package dev.plinth.cli;

import dev.plinth.api.testing.TestReport;
import dev.plinth.api.text.Printable;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Test results in the format that CI servers read: a suite for each scene. */
final class JunitXml {
    private final XMLStreamWriter xml;

    private JunitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static byte[] of(List<Suite> suites) {
        var bytes = new ByteArrayOutputStream();
        try {
            XMLStreamWriter xml =
                    XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
            new JunitXml(xml).writeDocument(suites);
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to memory failed", e);
        }
        return bytes.toByteArray();
    }

    private void writeDocument(List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("testsuites", 0);
        writeTotals(suites.stream().flatMap(suite -> suite.results().stream()).toList());
        for (Suite suite : suites) {
            start("testsuite", 1);
            xml.writeAttribute("name", Printable.line(suite.name()));
            writeTotals(suite.results());
            for (TestReport.Result result : suite.results()) {
                writeCase(suite, result);
            }
            end(1);
        }
        end(0);
        xml.writeCharacters("\n");
        xml.writeEndDocument();
    }

    private void writeTotals(List<TestReport.Result> results) throws XMLStreamException {
        xml.writeAttribute("tests", String.valueOf(results.size()));
        xml.writeAttribute(
                "failures",
                String.valueOf(results.stream().filter(result -> !result.passed()).count()));
        xml.writeAttribute("errors", "0");
        writeTime(results.stream().mapToDouble(TestReport.Result::seconds).sum());
    }

    private void writeCase(Suite suite, TestReport.Result result) throws XMLStreamException {
        start("testcase", 2);
        xml.writeAttribute("classname", Printable.line(suite.name()));
        xml.writeAttribute("name", Printable.line(result.name()));
        writeTime(result.seconds());
        if (!result.passed()) {
            xml.writeStartElement("failure");
            xml.writeAttribute(
                    "message", Printable.line(result.error().lines().findFirst().orElse("")));
            // A JavaScript stack starts with the error.
            String detail =
                    result.stack().contains(result.error())
                            ? result.stack()
                            : result.error() + "\n" + result.stack();
            xml.writeCharacters(Printable.lines("", detail));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void writeTime(double seconds) throws XMLStreamException {
        xml.writeAttribute("time", String.format(Locale.ROOT, "%.3f", seconds));
    }

    private void start(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }
}
