export function supplyPostgres(requiredMajor?: number): Promise<string>;
