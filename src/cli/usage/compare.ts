export function compareUsage(): void {}
