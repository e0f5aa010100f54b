// One file of a player's cities, islands, puzzles, boards, links and rules, which either app exports and imports.
export { backupName, exportBackup } from "./backup/export.ts";
export { MAX_BACKUP_BYTES } from "./backup/file.ts";
export { importBackup } from "./backup/import.ts";
export type { KeptCity, PlayerData, Report } from "./backup/player-data.ts";
