function required(name: string): string {
    const value = process.env[name];
    if (!value) throw new Error(`${name} must be set`);
    return value;
}

export default {
    host: required('ACS_HOST'),
    secret: required('ACS_SECRET'),
    run: { maxTurns: 14 },
};
