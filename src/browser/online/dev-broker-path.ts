/** Where a dev server answers with the address of its broker. */
export const DEV_BROKER_PATH = '/@foxglow/broker';
