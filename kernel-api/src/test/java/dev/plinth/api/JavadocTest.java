package dev.plinth.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keeps the API documented. Unlike javac's own check, it asks for no {@code @param} tags. */
class JavadocTest {
    private static final Pattern THREADS = Pattern.compile("(?i)thread|immutable");
    private static final Set<ElementKind> CONSTANT =
            Set.of(ElementKind.ENUM, ElementKind.ANNOTATION_TYPE);

    private static StandardJavaFileManager files;
    private static JavacTask task;
    private static List<TypeElement> types;

    @BeforeAll
    static void analyse() throws IOException {
        var complaints = new DiagnosticCollector<JavaFileObject>();
        var compiler = ToolProvider.getSystemJavaCompiler();
        files = compiler.getStandardFileManager(null, null, UTF_8);
        try (Stream<Path> tree = Files.walk(Path.of("src/main/java"))) {
            var sources =
                    files.getJavaFileObjectsFromPaths(
                            tree.filter(file -> file.toString().endsWith(".java")).toList());
            var options = List.of("-proc:none", "-Xdoclint:all/protected,-missing");
            task = (JavacTask) compiler.getTask(null, files, complaints, options, null, sources);
        }
        types =
                ElementFilter.typesIn(
                                StreamSupport.stream(task.analyze().spliterator(), false).toList())
                        .stream()
                        .filter(JavadocTest::isVisible)
                        .toList();
        assertThat(complaints.getDiagnostics()).as("malformed comments and broken links").isEmpty();
        assertThat(types)
                .extracting(Object::toString)
                .contains("dev.plinth.api.module.KernelModule");
    }

    @AfterAll
    static void close() throws IOException {
        files.close();
    }

    @Test
    void everyPackageTypeAndMemberHasAComment() {
        Stream<Element> packages = types.stream().map(Element::getEnclosingElement).distinct();

        assertThat(
                        Stream.concat(packages, types.stream().flatMap(JavadocTest::withMembers))
                                .filter(element -> comment(element).isBlank())
                                .map(element -> element.getEnclosingElement() + " " + element))
                .isEmpty();
    }

    @Test
    void everyTypeOrItsPackageNamesItsThreadsOrIsCalledImmutable() {
        var throwable = task.getElements().getTypeElement("java.lang.Throwable").asType();

        assertThat(
                        types.stream()
                                .filter(type -> !CONSTANT.contains(type.getKind()))
                                .filter(
                                        type ->
                                                !task.getTypes()
                                                        .isSubtype(type.asType(), throwable))
                                .filter(
                                        type ->
                                                !THREADS.matcher(
                                                                comment(type)
                                                                        + comment(
                                                                                type
                                                                                        .getEnclosingElement()))
                                                        .find()))
                .isEmpty();
    }

    private static Stream<Element> withMembers(Element element) {
        return Stream.concat(
                Stream.of(element),
                element.getEnclosedElements().stream()
                        .filter(JavadocTest::needsComment)
                        .flatMap(JavadocTest::withMembers));
    }

    /** Not an override, which inherits one, nor a record's component or what the compiler adds. */
    private static boolean needsComment(Element member) {
        var source = DocTrees.instance(task).getTree(member);
        return isVisible(member)
                && member.getKind() != ElementKind.RECORD_COMPONENT
                && member.getAnnotation(Override.class) == null
                && source != null
                && task.getElements().getOrigin(member) == Elements.Origin.EXPLICIT;
    }

    private static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    private static String comment(Element element) {
        String text = task.getElements().getDocComment(element);
        return text == null ? "" : text;
    }
}
