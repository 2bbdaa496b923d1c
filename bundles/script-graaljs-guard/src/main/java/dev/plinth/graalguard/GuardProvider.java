package dev.plinth.graalguard;

import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import java.util.Collection;
import java.util.List;

/** Declares the instrument to Truffle. */
@TruffleInstrument.Registration(id = Guard.ID, name = "Plinth's script limits")
public final class GuardProvider extends TruffleInstrumentProvider {
    @Override
    protected String getInstrumentClassName() {
        return GuardInstrument.class.getName();
    }

    @Override
    protected Object create() {
        return new GuardInstrument();
    }

    @Override
    protected Collection<String> getServicesClassNames() {
        return List.of(Guard.class.getName());
    }
}
