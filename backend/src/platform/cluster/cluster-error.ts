/** Says what is wrong and what to do, in words for the operator. */
export class ClusterError extends Error {}
