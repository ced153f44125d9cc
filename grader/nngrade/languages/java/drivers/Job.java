package nngrade;

import java.util.*;

/** What runner.py asks for. It describes each field. */
@SuppressWarnings("unchecked")
final class Job {
    final String folder, owner, function;
    final long steps, shortSteps, spareSteps;
    final int mostBytes;
    final boolean careful, edited, changes, prints, wholeInput, pauses;
    final List<String> fileNames, arguments;
    final List<List<String>> prompts;

    Job(Object json) {
        Map<String, Object> job = (Map<String, Object>) json;
        folder = (String) job.get("folder");
        owner = (String) job.get(job.get("owner").equals("") ? "file" : "owner");
        function = (String) job.get("function");
        steps = (Long) job.get("steps");
        shortSteps = (Long) job.get("short_steps");
        spareSteps = (Long) job.get("spare_steps");
        mostBytes = ((Long) job.get("most_bytes")).intValue();
        careful = (Boolean) job.get("careful");
        edited = (Boolean) job.get("edited");
        changes = (Boolean) job.get("changes");
        prints = (Boolean) job.get("prints");
        wholeInput = (Boolean) job.get("whole_input");
        pauses = (Boolean) job.get("pauses");
        fileNames = (List<String>) job.get("file_names");
        arguments = (List<String>) job.get("arguments");
        prompts = (List<List<String>>) job.get("prompts");
    }
}
