// Loaded ahead of a program, to write what the program used to the file that USAGE_FILE names.
process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const ms = Math.min(process.uptime() * 1000, (userCPUTime + systemCPUTime) / 1000);
  require("node:fs").writeFileSync(process.env.USAGE_FILE, JSON.stringify({ ms, megabytes: (maxRSS * 1024) / 1e6 }));
});
