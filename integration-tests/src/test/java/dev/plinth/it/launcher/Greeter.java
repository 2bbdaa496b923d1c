package dev.plinth.it.launcher;

import java.util.function.Supplier;
import org.osgi.service.component.annotations.Component;

/** A component with a nested class, for fixture bundles. */
@Component(property = "fixture=greeter")
public final class Greeter implements Supplier<String> {
    @Override
    public String get() {
        return new Greeting("hello").text();
    }

    private record Greeting(String text) {}
}
