package jobcon.dap;

import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import org.eclipse.lsp4j.debug.InvalidatedAreas;
import org.eclipse.lsp4j.debug.InvalidatedEventArguments;
import org.eclipse.lsp4j.debug.MemoryEventArguments;
import org.eclipse.lsp4j.debug.ReadMemoryArguments;
import org.eclipse.lsp4j.debug.ReadMemoryResponse;
import org.eclipse.lsp4j.debug.WriteMemoryArguments;
import org.eclipse.lsp4j.debug.WriteMemoryResponse;
import org.jspecify.annotations.Nullable;

/** Reads and writes the CPU's address space. A memory reference is an address, as in {@code 0x8000}. */
record MemoryRequests(AdapterContext context) {
    static String reference(long address) {
        return address < 0 ? Long.toString(address) : String.format(Locale.ROOT, "0x%04X", address);
    }

    /** Reads a decimal address, or a hexadecimal one after {@code 0x} or {@code $}. It may lie outside memory. */
    static long address(@Nullable String reference, @Nullable Integer offset) {
        String text = RequestFailure.required(reference, "memoryReference").strip();
        String digits = text.replaceFirst("^(0[xX]|\\$)", "");
        try {
            return (long) Integer.parseInt(digits, digits.equals(text) ? 10 : 16)
                    + Objects.requireNonNullElse(offset, 0);
        } catch (NumberFormatException malformed) {
            throw new RequestFailure("\"" + text + "\" is not an address. Write one as 0x8000.");
        }
    }

    static void requireWritable(long address, int length) {
        long end = address + writable(address, length);
        if (end < address + length) {
            throw new RequestFailure(
                    end < 0 || end >= MemoryMap.SIZE
                            ? reference(end) + " is outside memory."
                            : Hex.address((int) end) + (end >= MemoryMap.ROM ? " is in ROM." : " cannot be edited."));
        }
    }

    ReadMemoryResponse read(ReadMemoryArguments arguments) {
        DebugSnapshot view = context.view();
        long address = address(arguments.getMemoryReference(), arguments.getOffset());
        int count = arguments.getCount();
        if (count < 0) {
            throw new RequestFailure("\"count\" cannot be negative.");
        }
        byte[] bytes = new byte[address < 0 ? 0 : (int) Math.max(0, Math.min(count, MemoryMap.SIZE - address))];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) view.byteAt((int) address + i);
        }
        ReadMemoryResponse response = new ReadMemoryResponse();
        response.setAddress(reference(address));
        response.setData(Base64.getEncoder().encodeToString(bytes));
        if (bytes.length < count) {
            response.setUnreadableBytes(address < 0 ? (int) Math.min(count, -address) : count - bytes.length);
        }
        return response;
    }

    /** Writes all of the bytes or none. With {@code allowPartial}, it stops at the first that cannot be written. */
    CompletableFuture<WriteMemoryResponse> write(WriteMemoryArguments arguments) {
        context.view();
        long address = address(arguments.getMemoryReference(), arguments.getOffset());
        byte[] bytes = decode(RequestFailure.required(arguments.getData(), "data"));
        if (!Boolean.TRUE.equals(arguments.getAllowPartial())) {
            requireWritable(address, bytes.length);
        }
        int length = writable(address, bytes.length);
        context.session().model().post(debugger -> debugger.editBytes((int) address, Arrays.copyOf(bytes, length)));
        return context.settled().thenApply(settled -> {
            if (Boolean.TRUE.equals(context.conventions().arguments().getSupportsInvalidatedEvent())) {
                InvalidatedEventArguments event = new InvalidatedEventArguments();
                event.setAreas(new String[] {InvalidatedAreas.VARIABLES});
                context.client().invalidated(event);
            }
            WriteMemoryResponse response = new WriteMemoryResponse();
            response.setBytesWritten(length);
            return response;
        });
    }

    /** Tells the client's memory views that a variable was set. */
    void changed(int address, int length) {
        if (Boolean.TRUE.equals(context.conventions().arguments().getSupportsMemoryEvent())) {
            MemoryEventArguments event = new MemoryEventArguments();
            event.setMemoryReference(reference(address));
            event.setCount(length);
            context.client().memory(event);
        }
    }

    /** How many bytes at the start of a range can be written. */
    private static int writable(long address, int length) {
        int count = 0;
        while (count < length && address >= 0 && address < MemoryMap.SIZE && Debugger.editable((int) address + count)) {
            count++;
        }
        return count;
    }

    private static byte[] decode(String data) {
        try {
            return Base64.getDecoder().decode(data);
        } catch (IllegalArgumentException malformed) {
            throw new RequestFailure("\"data\" is not Base64.");
        }
    }
}
