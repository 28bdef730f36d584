export function kataUsage(): void {}
