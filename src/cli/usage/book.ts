export function bookUsage(): void {}
