package dev.plinth.assembly;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the archive's list of third parties' work, with their licences and notices. */
public final class Licenses {
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying)[^/]*");
    private static final String PREFACE =
            """
            Plinth is built with the work listed below. Some of it is embedded in Plinth's own jars,
            and a few entries serve only to compile it.

              texts/            The standard text of each licence
              notices/          The licence and notice files that come with each library
              ../runtime/legal  The Java runtime's
              ../lib/tools      Those of the tools for module authors, in LICENSES.txt

            """;

    /** A row of cnf/third-party.txt, or an entry of the list. */
    private record Credit(String library, String part, String license, String owner) {
        static Credit parse(String line) {
            List<String> cells = Stream.of(line.split("\\|", -1)).map(String::strip).toList();
            if (cells.size() != 4) {
                throw new IllegalArgumentException("This row needs four cells: " + line);
            }
            return new Credit(cells.get(0), cells.get(1), cells.get(2), cells.get(3));
        }

        boolean covers(Library used) {
            return used.name().startsWith(library);
        }

        String entry() {
            return "%s (%s)\n  Licence: %s\n%s"
                    .formatted(
                            library,
                            part,
                            license,
                            owner.isEmpty() ? "" : "  Copyright: " + owner + "\n");
        }
    }

    private Licenses() {}

    /** Takes the checkout, and Maven's local repository. */
    public static void main(String[] arguments) throws IOException {
        Path root = Path.of(arguments[0]);
        Path folder = Files.createDirectories(root.resolve("target/licenses"));
        List<Library> libraries = Library.readAll(root.resolve("target/bom.xml"));
        List<Credit> known =
                Files.readAllLines(root.resolve("cnf/third-party.txt")).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .map(Credit::parse)
                        .toList();

        var credits = new ArrayList<Credit>();
        for (Library library : libraries) {
            Path notices = folder.resolve("notices", library.artifact());
            if (library.group().startsWith("dev.plinth")) {
                copyNotices(
                        root.resolve(
                                "launcher/target/dist/bundles",
                                library.name().replace(':', '.') + ".jar"),
                        notices);
            } else {
                credits.add(credit(library, known));
                copyNotices(library.jarIn(Path.of(arguments[1])), notices);
            }
        }
        known.stream()
                .filter(row -> !row.part().isEmpty() && libraries.stream().anyMatch(row::covers))
                .map(
                        row ->
                                new Credit(
                                        row.part(),
                                        "with " + row.library(),
                                        row.license(),
                                        row.owner()))
                .forEach(credits::add);
        credits.sort(Comparator.comparing(Credit::library, String.CASE_INSENSITIVE_ORDER));

        Files.writeString(
                folder.resolve("THIRD-PARTY.txt"),
                credits.stream().map(Credit::entry).collect(Collectors.joining("\n", PREFACE, "")));
        copyTexts(credits, root.resolve("target/spdx.jar"), folder.resolve("texts"));
    }

    private static Credit credit(Library library, List<Credit> known) throws IOException {
        List<Credit> corrections =
                known.stream().filter(row -> row.part().isEmpty() && row.covers(library)).toList();
        String license = corrected(corrections, Credit::license, library.license());
        if (license.isEmpty()) {
            throw new IOException(
                    library.name() + " states no licence. Add a row to cnf/third-party.txt.");
        }
        return new Credit(
                library.name(),
                library.version() + (library.site().isEmpty() ? "" : ", " + library.site()),
                license,
                corrected(corrections, Credit::owner, library.owner()));
    }

    private static String corrected(
            List<Credit> rows, Function<Credit, String> cell, String stated) {
        return rows.stream().map(cell).filter(not(String::isEmpty)).findFirst().orElse(stated);
    }

    /** There is no jar of a pom, nor of a version that lost to another. */
    private static void copyNotices(Path jar, Path folder) throws IOException {
        if (Files.notExists(jar)) {
            return;
        }
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry :
                    entries.filter(each -> NOTICE.matcher(each.toString()).matches()).toList()) {
                copyIfAFile(
                        entry, folder.resolve(entry.toString().replaceFirst("^/(META-INF/)?", "")));
            }
        }
    }

    /** Each word of a licence's name that is an SPDX id has a text. */
    private static void copyTexts(List<Credit> credits, Path spdx, Path folder) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(spdx)) {
            for (Credit credit : credits) {
                for (String word : credit.license().split("[^\\w.-]+", -1)) {
                    copyIfAFile(
                            zip.getPath("licenses", word + ".txt"), folder.resolve(word + ".txt"));
                }
            }
        }
    }

    private static void copyIfAFile(Path source, Path target) throws IOException {
        if (Files.isRegularFile(source)) {
            Files.createDirectories(target.getParent());
            Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
