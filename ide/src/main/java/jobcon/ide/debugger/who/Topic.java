package jobcon.ide.debugger.who;

import jobcon.ide.debugger.fields.Entry;
import jobcon.vm.history.writes.Question;

/** The subject of a search: a range of memory or a job slot. */
sealed interface Topic {
    String heading();

    Question question(boolean changesOnly);

    record Memory(Entry.Field field) implements Topic {
        @Override
        public String heading() {
            return "Who wrote " + field.fullName() + "?";
        }

        @Override
        public Question question(boolean changesOnly) {
            return new Question.Writes(field.address(), field.type().bytes(), changesOnly);
        }
    }

    record Slot(int slot) implements Topic {
        @Override
        public String heading() {
            return "Who spawned and killed the jobs in slot " + slot + "?";
        }

        @Override
        public Question question(boolean changesOnly) {
            return new Question.Lives(slot);
        }
    }
}
