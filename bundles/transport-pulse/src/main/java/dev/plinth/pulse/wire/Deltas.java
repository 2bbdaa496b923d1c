package dev.plinth.pulse.wire;

import com.google.protobuf.Descriptors.FieldDescriptor;
import decentraland.pulse.PulseServer.PlayerStateDeltaTier0;
import decentraland.pulse.PulseShared.PlayerState;
import java.util.List;

/** A delta has an optional field for each of a state's, under the same name. */
public final class Deltas {
    private static final List<Twins> FIELDS =
            PlayerState.getDescriptor().getFields().stream()
                    .map(
                            field ->
                                    new Twins(
                                            field,
                                            PlayerStateDeltaTier0.getDescriptor()
                                                    .findFieldByName(field.getName())))
                    .toList();

    private record Twins(FieldDescriptor ofState, FieldDescriptor ofDelta) {}

    private Deltas() {}

    public static PlayerStateDeltaTier0.Builder between(PlayerState from, PlayerState to) {
        var delta = PlayerStateDeltaTier0.newBuilder();
        for (Twins field : FIELDS) {
            Object value = to.getField(field.ofState());
            if (!value.equals(from.getField(field.ofState()))) {
                delta.setField(field.ofDelta(), value);
            }
        }
        return delta;
    }

    public static PlayerState apply(PlayerState baseline, PlayerStateDeltaTier0 delta) {
        PlayerState.Builder state = baseline.toBuilder();
        for (Twins field : FIELDS) {
            if (delta.hasField(field.ofDelta())) {
                state.setField(field.ofState(), delta.getField(field.ofDelta()));
            }
        }
        return state.build();
    }
}
