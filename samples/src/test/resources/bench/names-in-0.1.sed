# Rewrites BenchmarkDriver.java with the names that its classes have in release 0.1.
/import .*SavedDataMapping/d
s/, SavedDataMapping\.NONE//
s/ide\.service\.[a-z]*/ide.workspace/
s/analysis\.profile/history.timeline/
s/analysis\.writes/history.writes/
s/ChangeQuery/Question/g
s/ChangeSearch/Inquiry/g
s/HistoryRecorder/History/g
s/IncrementalProfiler/Timeline/g
s/InputRecording/Recording/g
s/RecordedRun/Past/g
s/onDiagnostics/onBuild/
s/recordedRun/past/g
s/TextBuffer/Buffer/g
